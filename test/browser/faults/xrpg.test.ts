import { faultRows } from "./rows.ts";

faultRows("xrpg");
