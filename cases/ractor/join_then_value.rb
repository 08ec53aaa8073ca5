# join waits through the Ractor's ensure and leaves the value to be collected.
# rules: ractor.result
# requires: Ractor
# editions: 4.0
ractor = Ractor.new do
  :done
ensure
  Object.const_set(:CLEANED, true)
end
p ractor.join == ractor, CLEANED, ractor.value
