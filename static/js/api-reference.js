// Swagger UI without its own heading and landmarks, which the page has already.
function referenceLayout({ React, getComponent }) {
  const part = (name) => React.createElement(getComponent(name, true));
  const Layout = ({ specSelectors }) =>
    specSelectors.loadingStatus() === "success" &&
    React.createElement("div", { className: "swagger-ui" }, part("SvgAssets"), part("AuthorizeBtnContainer"), part("operations"), part("Models"));
  return { components: { Layout } };
}
