## Lists

list-item = { $item }
list-comma = { $first }, { $next }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
