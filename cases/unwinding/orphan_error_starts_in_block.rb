# The block itself can rescue its failed return.
# rules: unwinding.orphan
def make
  proc do
    return :never
  rescue LocalJumpError
    :rescued_inside
  end
end
p make.call
