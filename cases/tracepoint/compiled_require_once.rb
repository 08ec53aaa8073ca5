# require fires it only when it really loads the file.
# rules: tracepoint.script-compiled
# requires: TracePoint require File
File.write("library.rb", "puts 'running'\n")
trace = TracePoint.new(:script_compiled) do |tp|
  p tp.event
end
trace.enable { 2.times { p require("./library.rb") } }
