# An exception removes the catch that it passes.
# rules: unwinding.throw
# requires: catch
(catch(:tag) { raise "x" }) rescue nil
begin
  throw :tag
rescue UncaughtThrowError => e
  p e.class
end
