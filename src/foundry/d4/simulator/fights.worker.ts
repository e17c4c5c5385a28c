import { d4Fights } from "../../../rules/d4/simulation/index.ts";
import { serve } from "../../shared/features/simulator/serve.ts";

serve(d4Fights);
