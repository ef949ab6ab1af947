import vue from "@vitejs/plugin-vue";

const compilerOptions = { isCustomElement: (tag) => tag === "tagfall-suggest" };

export default { plugins: [vue({ template: { compilerOptions } })] };
