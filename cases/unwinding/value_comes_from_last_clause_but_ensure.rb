# Body, else and rescue give the value, and ensure does not.
# rules: unwinding.ensure-value
p(begin; :body; ensure; :ensure; end)
p(begin; :body; rescue; :rescue; else; :else; ensure; :ensure; end)
p(begin; raise "x"; rescue; :rescue; else; :else; ensure; :ensure; end)
p(begin; raise "x"; rescue; end)
