import { createApp } from "vue";
import Vacancy from "./Vacancy.vue";

createApp(Vacancy).mount("#app");
