import { tour } from "./tour.ts";

tour("xrpg");
