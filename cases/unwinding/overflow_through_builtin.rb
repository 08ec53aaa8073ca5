# Recursion through a built-in iterator overflows safely.
# rules: unwinding.stack-overflow
LIST = [1]
def dive = LIST.each { dive }
begin
  dive
rescue SystemStackError => e
  p e.class
end
