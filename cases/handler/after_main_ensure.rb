# The main program's ensure clauses run before any handler.
# rules: handler.runs-at-end
# requires: at_exit exit
begin
  at_exit { puts "handler" }
  exit
ensure
  puts "ensure"
end
