# catch without a tag yields a new object, so an outer one can be reached.
# rules: unwinding.throw
# requires: catch
p(catch { |outer| catch { |inner| throw outer, inner.equal?(outer) }; :never })
