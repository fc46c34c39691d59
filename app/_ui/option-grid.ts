/** How two to 26 options lie across a wide screen, with no row left nearly empty. */
export function optionGrid(count: number): { columns: number; rows: number } {
  const rows = count <= 3 ? 1 : count <= 8 ? 2 : count <= 15 ? 3 : 4;
  return { columns: Math.ceil(count / rows), rows };
}
