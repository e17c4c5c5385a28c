import { faultRows } from "./rows.ts";

faultRows("singe");
