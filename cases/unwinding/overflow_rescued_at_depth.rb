# The deepest frame can rescue the overflow and return normally.
# rules: unwinding.stack-overflow
def dive
  dive
rescue SystemStackError
  :bottom
end
p dive
