# A throw that leaves a catch block retires its tag.
# rules: unwinding.builtin-state unwinding.throw
# requires: catch
# generator: leave.py
result = catch(:out) do
  catch(:inner) do
    throw :out, :thrown
  end
  :fell_through
end
p result
begin
  throw :inner
rescue UncaughtThrowError => uncaught
  p uncaught.tag
end
