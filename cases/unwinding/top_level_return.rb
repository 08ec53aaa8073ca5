# A top-level return ends the main file with status 0, through its ensure.
# rules: unwinding.return
begin
  puts "before"
  return
ensure
  puts "ensure"
end
puts "never"
