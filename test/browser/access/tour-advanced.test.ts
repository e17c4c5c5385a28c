import { tour } from "./tour.ts";

tour("advanced");
