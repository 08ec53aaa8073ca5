# An autoload fires it when the constant is first used.
# rules: tracepoint.script-compiled
# requires: TracePoint File
File.write("library.rb", "Library = :loaded\n")
autoload :Library, "./library.rb"
trace = TracePoint.new(:script_compiled) do |tp|
  p tp.event
end
trace.enable do
  puts "before"
  p Library
end
