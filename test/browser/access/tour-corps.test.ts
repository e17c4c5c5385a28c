import { tour } from "./tour.ts";

tour("corps");
