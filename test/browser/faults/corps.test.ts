import { faultRows } from "./rows.ts";

faultRows("corps");
