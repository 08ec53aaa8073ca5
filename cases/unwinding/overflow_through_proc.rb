# A proc that calls itself overflows safely.
# rules: unwinding.stack-overflow
dive = proc { dive.call }
begin
  dive.call
rescue SystemStackError => e
  p e.class
end
