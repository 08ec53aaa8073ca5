# The bare clause and the modifier let other exceptions pass.
# rules: unwinding.rescue-matching
[StandardError, NotImplementedError, NoMemoryError, Exception].each do |klass|
  p((raise klass rescue :modifier))
rescue
  puts "never"
rescue Exception => e
  p e.class
end
