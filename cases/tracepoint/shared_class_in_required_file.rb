# A class event can add constants before the body of a loaded file uses them.
# rules: tracepoint.shared-events
# requires: TracePoint require File
File.write("library.rb", "module Library\n  p EXTRA\nend\n")
trace = TracePoint.new(:class) { |tp| tp.self.const_set(:EXTRA, :injected) if tp.self.name == "Library" }
trace.enable { require "./library.rb" }
