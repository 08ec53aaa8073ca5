TracePoint.new(:line) { |event| puts "line event" if event.path == $0 }.enable
