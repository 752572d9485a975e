-- Usage: nvim -l drive.lua SHADER SERVER_COMMAND...
vim.cmd.edit(vim.fn.fnameescape(arg[1]))
local id = assert(vim.lsp.start({ name = 'shaderlens', cmd = vim.list_slice(arg, 2) }))

local function wait(what, condition)
  assert(vim.wait(60000, condition, 10), 'timed out waiting for ' .. what)
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function ask(method, column)
  vim.api.nvim_win_set_cursor(0, { 2, column })
  local client = vim.lsp.get_client_by_id(id)
  return client:request_sync(method, vim.lsp.util.make_position_params(0, client.offset_encoding), 60000).result
end

wait('the error', function() return #errors() == 1 end)
local column = errors()[1].col
assert(vim.fn.getline(2):sub(column + 1, errors()[1].end_col) == 'gian')
assert(ask('textDocument/hover', column - 3).contents.value:find('square root'))
assert(ask('textDocument/completion', column).items[1].label == 'gain')

vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find('gain') end })
wait('the fix', function() return #errors() == 0 end)
vim.lsp.buf.rename('level')
wait('the rename', function() return vim.fn.getline(2):find('level') end)
vim.bo.expandtab, vim.bo.shiftwidth = true, 2
vim.lsp.buf.format({ timeout_ms = 60000 })
vim.cmd.write()
