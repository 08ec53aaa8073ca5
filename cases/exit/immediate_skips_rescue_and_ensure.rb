# exit! runs no rescue or ensure clause.
# rules: exit.immediate
# requires: exit!
$stdout.sync = true
begin
  exit! 3
rescue Exception
  puts "never"
ensure
  puts "never"
end
