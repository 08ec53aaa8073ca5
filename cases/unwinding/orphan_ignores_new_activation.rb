# A later call of the same method is no home for an old proc.
# rules: unwinding.orphan
def run(old = nil)
  return proc { return :never } unless old
  old.call
rescue LocalJumpError => e
  e.class
end
p run(run)
