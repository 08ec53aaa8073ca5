# Changing a constant is safe after the code that cached it has been collected.
# rules: dispatch.constant-cache
LIMIT = :old
def read
  LIMIT
end

10.times { eval("LIMIT") }
p read
GC.start
Object.send(:remove_const, :LIMIT)
LIMIT = :new
p read
