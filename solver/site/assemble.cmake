# Writes the site to SITE, from the pages in SOLVER and the WebAssembly in ENGINE. All but the page
# and the service worker go in a folder that is named for its contents, so that no cache can mix two
# releases. There they keep their places in the project, so that the modules' imports hold.

set(staged ${SITE}/release-staged)
file(GLOB earlier ${SITE}/release-*)
file(REMOVE_RECURSE ${earlier} ${SITE}/draw ${SITE}/studio ${SITE}/site)
foreach(part draw studio site)
  file(COPY ${SOLVER}/${part}/web DESTINATION ${staged}/${part})
endforeach()
file(COPY ${ENGINE}/engine.js ${ENGINE}/engine.wasm DESTINATION ${staged}/site)
file(WRITE ${staged}/studio/web/transport.js "export * from '../../site/web/transport.js';\n")

file(GLOB_RECURSE files RELATIVE ${staged} ${staged}/*)
foreach(name ${files})
  file(SHA256 ${staged}/${name} digest)
  string(SHA256 all "${all}${name}${digest}")
endforeach()
string(SUBSTRING ${all} 0 12 short)
set(release release-${short})

file(READ ${staged}/studio/web/index.html page)
string(REPLACE "</head>" "<link rel=\"stylesheet\" href=\"site/web/print.css\">\n</head>" page "${page}")
string(REGEX REPLACE "=\"(draw|studio|site)/" "=\"${release}/\\1/" page "${page}")
file(WRITE ${SITE}/index.html "${page}")

# A service worker serves only its own folder and those below, so it goes at the top.
file(READ ${staged}/site/web/offline.js offline)
file(REMOVE ${staged}/site/web/offline.js ${staged}/studio/web/index.html ${staged}/draw/web/page.html)
file(RENAME ${staged} ${SITE}/${release})
file(GLOB_RECURSE files RELATIVE ${SITE} ${SITE}/${release}/*)
list(JOIN files "', '" listed)
string(REPLACE "FILES = ['./']" "FILES = ['./', '${listed}']" offline "${offline}")
string(REPLACE "RELEASE = ''" "RELEASE = '${release}'" offline "${offline}")
file(WRITE ${SITE}/offline.js "${offline}")
