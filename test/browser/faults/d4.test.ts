import { faultRows } from "./rows.ts";

faultRows("d4");
