import { faultRows } from "./rows.ts";

faultRows("advanced");
