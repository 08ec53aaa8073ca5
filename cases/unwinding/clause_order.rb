# The clauses run as body, rescue or else, ensure.
# rules: unwinding.ensure-runs
[false, true].each do |failing|
  puts "body"
  raise "x" if failing
rescue
  puts "rescue"
else
  puts "else"
ensure
  puts "ensure"
end
