# A method-level retry does not evaluate defaults again.
# rules: unwinding.retry
def attempt(count = (puts "default"; 0))
  raise "x" if (count += 1) < 3
  count
rescue
  retry
end
p attempt
