# A class definition yields its last statement's value.
# rules: class.body-value
value = class Box
  :first
  :last
end

p value
