# A body's else clause supplies the value when nothing is raised.
# rules: class.body-value
value = module Tool
  :body
rescue RuntimeError
  :rescued
else
  :else
end

p value
