# Reassigning a returned variable in ensure is too late, but mutating its object is not.
# rules: unwinding.ensure-value
def result
  list = [1]
  return list
ensure
  list << 2
  list = :reassigned
end
p result
