import { tour } from "./tour.ts";

tour("singe");
