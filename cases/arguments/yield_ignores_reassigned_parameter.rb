# Assigning the block parameter changes what it passes on, but not yield.
# rules: arguments.block-argument
def inner = yield
def outer(&block)
  block = proc { :replacement }
  [yield, inner(&block)]
end
p(outer { :original })
