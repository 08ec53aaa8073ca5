# A body's own rescue clause supplies the value, and its ensure clause does not.
# rules: class.body-value class.body-unwinding
value = class Box
  raise "stop"
rescue RuntimeError
  :rescued
ensure
  puts "ensure"
  :ignored
end

p value
