# Writes the site to SITE, from the pages in SOLVER and the WebAssembly in ENGINE. Files keep their
# places in the project, so that the modules' imports hold.

foreach(part draw studio site)
  file(REMOVE_RECURSE ${SITE}/${part})
  file(COPY ${SOLVER}/${part}/web DESTINATION ${SITE}/${part})
endforeach()
file(COPY ${ENGINE}/engine.js ${ENGINE}/engine.wasm DESTINATION ${SITE}/site)
file(WRITE ${SITE}/studio/web/transport.js "export * from '../../site/web/transport.js';\n")

file(READ ${SITE}/studio/web/index.html page)
string(REPLACE "</head>" "<link rel=\"stylesheet\" href=\"site/web/print.css\">\n</head>" page "${page}")
file(WRITE ${SITE}/index.html "${page}")

# A service worker serves only its own folder and those below, so it goes at the top.
file(READ ${SITE}/site/web/offline.js offline)
file(REMOVE ${SITE}/site/web/offline.js ${SITE}/studio/web/index.html ${SITE}/draw/web/page.html)
file(GLOB_RECURSE files RELATIVE ${SITE} ${SITE}/draw/* ${SITE}/studio/* ${SITE}/site/*)
list(JOIN files "', '" listed)
string(REPLACE "FILES = ['./']" "FILES = ['./', '${listed}']" offline "${offline}")
file(WRITE ${SITE}/offline.js "${offline}")
