# A rescued exit leaves the handlers for the real end.
# rules: handler.runs-at-end
# requires: at_exit exit SystemExit
at_exit { puts "handler" }
begin
  exit
rescue SystemExit
  puts "rescued"
end
puts "last line"
