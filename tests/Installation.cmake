# Installs into a scratch prefix, moves it, and has the installed program convert an installed sample.

set(scratch ${BUILD}/installation-test)
file(REMOVE_RECURSE ${scratch})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/first OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${scratch}/first ${scratch}/moved)
execute_process(COMMAND ${scratch}/moved/bin/tilewright-cli map convert ${scratch}/moved/share/tilewright/samples/island.tmx -o ${scratch}/island.tmj
    ERROR_VARIABLE errors COMMAND_ERROR_IS_FATAL ANY)
file(READ ${scratch}/island.tmj json)
string(JSON width GET "${json}" width)
if(errors OR NOT width EQUAL 36)
    message(FATAL_ERROR "The installed program gave a map ${width} wide and said: ${errors}")
endif()
execute_process(COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen ${scratch}/moved/bin/tilewright --version COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${scratch})
