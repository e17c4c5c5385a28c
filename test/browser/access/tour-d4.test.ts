import { tour } from "./tour.ts";

tour("d4");
