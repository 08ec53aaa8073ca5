# A throw runs the ensure clauses of nested bodies from the inside out.
# rules: class.body-unwinding
# requires: catch
value = catch(:out) do
  module Outer
    class Inner
      throw :out, :thrown
    ensure
      p self
    end
  ensure
    p self
  end
end

p value
