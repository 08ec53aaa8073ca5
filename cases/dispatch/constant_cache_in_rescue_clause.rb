# A rescue clause reads its constant anew.
# rules: dispatch.constant-cache
Expected = ArgumentError
def attempt
  raise TypeError
rescue Expected
  :expected
rescue TypeError
  :other
end

p attempt, attempt
Object.send(:remove_const, :Expected)
Expected = TypeError
p attempt
