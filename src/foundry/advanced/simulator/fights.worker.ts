import { advancedFights } from "../../../rules/advanced/simulation/index.ts";
import { serve } from "../../shared/features/simulator/serve.ts";

serve(advancedFights);
