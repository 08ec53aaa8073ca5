# A method that was left by an exception has ended too.
# rules: unwinding.orphan
def fail_with_proc
  $stored = proc { return :never }
  raise "x"
end
fail_with_proc rescue nil
begin
  $stored.call
rescue LocalJumpError => e
  p e.class
end
