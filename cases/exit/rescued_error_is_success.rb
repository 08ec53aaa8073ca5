# A program that rescued its exception ends with 0.
# rules: exit.success
begin
  raise "failure"
rescue RuntimeError
  puts "rescued"
end
