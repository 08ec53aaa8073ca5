# The stack is whole again after an overflow.
# rules: unwinding.stack-overflow
def dive = dive
2.times do
  dive
rescue
  puts "never"
rescue SystemStackError => e
  p e.class
end
