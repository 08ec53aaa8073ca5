# A break that leaves a catch block retires its tag.
# rules: unwinding.builtin-state unwinding.break
# requires: catch
# generator: leave.py
result = catch(:inner) do
  break :broken
end
p result
begin
  throw :inner
rescue UncaughtThrowError => uncaught
  p uncaught.tag
end
