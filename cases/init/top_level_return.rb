# return at top level ends the main file with success, after its ensure clauses.
# rules: init.top-level-return
begin
  return
ensure
  puts "ensure"
end
puts "never"
